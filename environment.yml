# conda env create -f environment.yml && conda activate gofish && gofish app
name: gofish
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11,<0.12
  - ftfy>=6.3,<7
  - ipykernel>=6.17.1,<8
  - ipython>=7.34,<10
  - ipywidgets>=8.1.7,<9
  - jinja2>=3.1,<4
  - jupyter_client>=8.6,<9
  - jupyter_core>=5.7,<6
  - jupyter_server>=2.17,<3
  - jupyterlab>=4.4,<5
  - jupyterlab_server>=2.27,<3
  - markdown-it-py>=4.1,<5
  - markupsafe>=3,<4
  - mdit-py-plugins>=0.6.1,<0.9
  - nbclient>=0.10,<0.12
  - nbformat>=5.10,<6
  - openpyxl>=3.1,<4
  - pillow>=11.3,<14
  - platformdirs>=4,<5
  - psutil>=7,<8
  - pyzmq>=26.2,<28
  - segno>=1.6,<2
  - tornado>=6.4.2,<7
  - tqdm>=4.67,<5
  - traitlets>=5.14,<6
  # For `pytest --nbval-lax notebooks`. The other tests need `pip install --editable ".[test]"`.
  - nbval>=0.11,<0.12
  - pytest>=9,<10
  - pip
  - pip:
      - latex2mathml>=3.81,<4  # conda-forge's builds of these can lag behind
      - resvg-py>=0.5,<0.6
      - voila>=0.5.13,<0.6
      - --editable .
