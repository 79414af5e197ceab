# Multitarget-CONAN as the gold, scored for each target group, with CONAN's English as the silver.
# It has no paraphrases, so only unseen messages are tested.
results: results/multitarget
data: multitarget
targets: [] # or some of MUSLIMS, MIGRANTS, WOMEN, LGBT+, JEWS, POC, DISABLED, other
language: en
model: openai-community/gpt2
protocols: [unseen]
silver:
  extra: [conan]
