channels:
  - conda-forge
dependencies:
  - python=3.11
  - numpy>=2.1
  - requests>=2.32
  - pyarrow>=18
  - pytorch-gpu>=2.6
  - regex>=2024.11
  - safetensors>=0.5
  - scikit-learn>=1.6
  - pip
  - pip:
      - flair==0.15.1
      - transformers<5
