"""Translation of foreign-language pairs into silver pairs."""
