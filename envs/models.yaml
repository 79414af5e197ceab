# For the rules that fetch or run a model.
channels: [conda-forge]
dependencies:
  - python=3.11
  - pip
  - pip:
      - beautifulsoup4==4.15.0
      - deepl==1.32.0
      - filelock==4.7.0
      - Jinja2==3.1.6
      - langcodes==3.5.2
      - language_data==1.4.0
      - numpy==2.4.6
      - platformdirs==4.16.0
      - py3langid==0.4.0
      - pydantic==2.14.4
      - python-calamine==0.12.0
      - RapidFuzz==4.0.1
      - regex==2026.12.32
      - sacrebleu==2.6.0
      - sacremoses==0.2.0
      - scikit-learn==1.9.1
      - scipy==1.17.1
      - sentencepiece==0.2.3
      - sentencex==1.0.32
      - torch==2.13.0
      - tqdm==4.70.2
      - transformers==5.27.1
