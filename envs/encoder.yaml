channels:
  - conda-forge
dependencies:
  - python=3.11
  - numba>=0.61
  - numpy>=2.1
  - pyarrow>=18
  - pytorch-cpu>=2.6
  - regex>=2024.11
  - safetensors>=0.5
  - sentencepiece>=0.2
  - pip
  - pip:
      - anyascii>=0.3
      - transformers>=4.45,<5
