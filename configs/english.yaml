# The study in English. CONAN's own English translations are the silver, so no translator runs.
results: results/english
language: en
model: openai-community/gpt2
grid:
  gold_size: 300
