# For the rules that run no model. The workflow hands each job the counterspeech package itself.
channels: [conda-forge]
dependencies:
  - python=3.15
  - pip
  - pip:
      - beautifulsoup4==4.15.0
      - cyclopts==5.12.0
      - filelock==4.7.0
      - Jinja2==3.1.6
      - krippendorff==0.9.0
      - langcodes==3.5.2
      - language_data==1.4.0
      - matplotlib==3.11.2
      - numpy==2.6.0
      - openai==3.79.0
      - py3langid==0.4.0
      - pydantic==2.14.4
      - python-calamine==0.12.0
      - PyYAML==6.0.5
      - RapidFuzz==4.1.0
      - regex==2027.1.7
      - sacrebleu==2.6.0
      - scikit-learn==1.10.0
      - scipy==1.18.1
      - sentencex==1.0.32
      - tabulate==0.10.0
      - xlsxwriter==3.3.8
