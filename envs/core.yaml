channels:
  - conda-forge
dependencies:
  - python=3.11
  - matplotlib-base>=3.9
  - networkx>=3.4
  - numba>=0.61
  - numpy>=2.1
  - requests>=2.32
  - pyarrow>=18
  - regex>=2024.11
  - safetensors>=0.5
  - scikit-learn>=1.6
  - scipy>=1.15
  - tabulate>=0.9
  - pip
  - pip:
      - anyascii>=0.3
      - pysword==0.2.8
      - usfmtc>=0.4.10,<0.5
