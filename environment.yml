# conda env create -f environment.yml && conda activate casting_lib
name: casting_lib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14  # python-gdcm and onnxruntime have no build for 3.15 yet
  - jupyterlab>=4
  - matplotlib-base>=3.8
  - nbval>=0.11
  - numpy>=2,<2.6  # the limit of OpenVINO, which pip installs
  - pandas>=2.2
  - papermill>=2.6
  - scipy>=1.13
  - pip
  # The rest comes from pyproject.toml, including grad-cam (pytorch-grad-cam) and opencv-python-headless.
  # grad-cam needs the headless OpenCV, and a second build would overwrite its files.
  - pip:
      - torch>=2.11  # PyTorch publishes its builds only as wheels
      - torchvision>=0.26
      - --editable .[dev,site]
