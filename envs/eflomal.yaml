# eflomal is compiled for the processor on which this environment is created.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - c-compiler
  - make
  - numpy>=2.1
  - pyarrow>=18
  - regex>=2024.11
  - pip
  - pip:
      - eflomal==2.0.0
