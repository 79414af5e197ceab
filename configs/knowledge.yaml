# The COLING 2025 shared task's pairs, each with its knowledge. For Basque, Italian or Spanish:
#   --config language=it model=LorenzoDeMattei/GePpeTto results=results/knowledge-it
results: results/knowledge
data: mtconan_kn
language: en
model: openai-community/gpt2
protocols: [unseen]
gold_sizes: [full]
training:
  epochs: 2
silver:
  max_pairs: 0 # its four languages are translations of one another
