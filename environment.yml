# conda env create -f environment.yml && conda activate gofish && gofish app
name: gofish
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11,<0.12
  - ipykernel>=7.1,<8
  - ipywidgets>=8.1.7,<9
  - jupyterlab>=4.4,<5
  - markupsafe>=3,<4
  - matplotlib-base>=3.9,<4
  - psutil>=7,<8
  - segno>=1.6,<2
  - tqdm>=4.67,<5
  - pip
  - pip:
      - voila>=0.5.13,<0.6  # conda-forge's build can lag behind
      - --editable .
