channels:
  - conda-forge
dependencies:
  - python=3.11
  - numba>=0.61
  - numpy>=2.1
  - pandas>=3
  - pyarrow>=18
  - pycountry>=24
  - pytorch-cpu>=2.6
  - regex>=2024.11
  - safetensors>=0.5
  - scipy>=1.15
  - sentencepiece>=0.2
  - threadpoolctl>=3.5
  - pip
  - pip:
      - anyascii>=0.3
      - langcodes>=3.5.1
      - transformers>=4.45,<5
