# The paper exactly: DeepL (key in DEEPL_AUTH_KEY), GePpeTto, and the published split.
results: results/deepl
protocols: [paper]
translation:
  backend: deepl
