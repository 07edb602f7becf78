channels:
  - conda-forge
dependencies:
  - python=3.11
  - numpy>=2.1
  - pyarrow>=18
  - pytorch-cpu>=2.6
  - pytorch_geometric>=2.6
  - safetensors>=0.5
  - scipy>=1.15
