# The study in French, with CONAN's English pairs translated by t5-small as the silver.
results: results/french
language: fr
model: asi/gpt-fr-cased-small
silver:
  languages: [en]
translation:
  models: google-t5/t5-small
