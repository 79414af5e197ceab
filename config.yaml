# The paper's study. docs/config.md says more about each key.
results: results # the output directory
data: conan # conan, multitarget or crowdcounter (downloaded), a path, or a list of these
columns: {} # your own headings, such as {message: Commento, reply: Risposta}
targets: [] # keep only the gold pairs about these target groups
language: it # the study's language, such as it or pt-BR; pairs in other languages are silver
file_languages: {} # for files with no language column, such as {more.csv: en}; otherwise it is detected
model: LorenzoDeMattei/GePpeTto # any causal language model: a hub name or a directory
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 # compares meanings; or null
protocols: [paper, unseen] # the published split, which leaks, and whole messages held out; a split column adds given
gold_sizes: [100, 300, 500, 800, full] # expert pairs to train on
seeds: [0] # under unseen, seed s tests on fold s mod 5
experiments: [] # add grid, mixed or both to the report
per_protocol: {} # those three keys for one protocol, such as {unseen: {seeds: [0, 1, 2]}}
max_test_messages: null # test on a fixed sample of this many messages, and sample the dev set likewise
device: auto # auto, cpu or cuda
engine: fast # or stock: plain transformers, which is several times slower
save_seconds: 300 # how often a training saves its state, to resume from

silver:
  extra: [] # more files or data sets, used as silver whatever their language
  languages: [] # translate only these languages
  targets: [] # keep only the silver pairs about these target groups
  max_pairs: null # use a fixed random sample of this many pairs

translation:
  backend: local # local, deepl, command or table
  models: null # local: a model, or one for each source language; null is OPUS-MT
  beams: 4 # local: the width of the beam search
  command: null # command: a shell command from lines to lines, or one for each language
  timeout: 600 # command: the seconds that one call may take
  table: null # table: a file with source and translation columns
  formality: default # deepl: default, more, less, prefer_more or prefer_less
  store: translations # where finished translations are kept, for every study

training:
  epochs: 5 # passes over the pairs
  learning_rate: 5.0e-5 # at the start; it falls linearly to zero
  batch_tokens: 2048 # tokens in a step
  loss: reply # which tokens carry the loss: reply, or the whole sequence
  format: markers # the paper's, or chat: an instruction model's own template
  lora_rank: null # tune a LoRA adapter of this rank, such as 16, with format chat; null tunes every weight
  keep: last # the weights of the last epoch, or of the best on dev

other_models: {} # more base models, such as {smol: {model: a name, training: {format: chat}}}

generation:
  top_p: 0.9 # nucleus sampling
  temperature: 1 # lower is more predictable
  max_tokens: 128 # a reply still going at this length is unfinished

drafts: # for `counterspeech reply` and `serve`, which need no study
  pairs: [] # your own replies: files, crowdcounter or none; if empty, the study's gold
  facts: [] # fact sheets for drafts to cite: files or directories
  library: [] # spreadsheets with your changes to the reply library
  style: null # your house style for the writer, such as "Warm and brief. Never use sarcasm."
  strategy: null # reason, empathy, question or warning; null is any
  max_length: null # the most characters in a reply
  language: null # of the replies, or auto; null is the study's, or that of your pairs or comments
  column: null # the heading of the comments in a file; null is the usual ones
  context: [] # the post, then the parent comment, that every comment responds to
  context_columns: [] # the headings of those in a file; if empty, the usual ones
  triage: full # quick is without the instruction model: less memory, and more threats and concessions missed
  writer: second # its drafts follow the best prepared reply; or first; or off, which is fastest
  model: null # the writer, an instruction model; null is a default for the language
  precision: int8 # of that model on a CPU, or float: slower, in twice the memory
  server: null # an OpenAI-compatible chat server that runs it, such as http://localhost:11434
  timeout: 300 # the seconds to wait for that server's answer
  candidates: 2 # samples to check and rank for each comment; twice as many if a fact is found
  top_p: 0.9 # nucleus sampling
  temperature: 0.6 # lower is more predictable
  max_tokens: 128 # a draft still going at this length is not offered

prompting: # systems that train nothing; they write as `drafts` says
  systems: [] # any of zero_shot, prompted and drafter
  model: null # another instruction model for the first two; null is that of `drafts`

stance: # for backs_hate_rate, which is measured only where there is an `encoder` too
  model: HuggingFaceTB/SmolLM3-3B # MoritzLaurer/mDeBERTa-v3-base-mnli-xnli is smaller, and errs more; or null
  outputs: 100 # of each run, to check

judge: # a model that picks the better of two replies
  server: null # an OpenAI-compatible chat server; null is no judge
  model: null # its model; null if it has only one
  timeout: 300 # the seconds to wait for an answer
  max_tokens: 16 # of its answer; a model that thinks first needs many more
  messages: 50 # test messages for each pair of systems

paper_table: [bits_per_char, chrf, backs_hate_rate] # the metrics of tables/main.tex: up to four

grid:
  epochs: [2, 3, 5] # the values to try
  learning_rates: [1.0e-5, 2.0e-5, 5.0e-5] # the values to try
  gold_size: full # the gold pairs that each cell trains on

ratings:
  raters: 2 # sheets to write
  outputs: 20 # outputs of each system on a sheet
  folder: null # where sheets and keys are kept; null is ratings/<name of the results directory>
