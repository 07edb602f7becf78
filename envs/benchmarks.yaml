# eflomal is compiled for the processor on which this environment is created.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - c-compiler
  - make
  - networkx>=3.4
  - numba>=0.61
  - numpy>=2.1
  - pyarrow>=18
  - pytorch-cpu>=2.6
  - regex>=2024.11
  - safetensors>=0.5
  - scikit-learn>=1.6
  - scipy>=1.15
  - threadpoolctl>=3.5
  - tqdm>=4.66
  - pip
  - pip:
      - anyascii>=0.3
      - eflomal==2.0.0
      - simalign==0.4
      - systran-align==3.5.0
      - transformers>=4.45,<5
      - usfmtc>=0.4.10,<0.5
