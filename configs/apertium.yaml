# Rough Italian with no model to download, through Catalan. On Debian:
#   apt-get install apertium apertium-eng-cat apertium-fra-cat apertium-cat-ita
results: results/apertium
translation:
  backend: command
  # The blank line after each text stops Apertium from moving words between texts.
  command: sed G | apertium -u {source3}-cat | apertium -u cat-{target3} | sed -n 'p;n'
