import importlib
import sys

PARTS = (
    "training",
    "lora",
    "memory",
    "decoding",
    "engines",
    "drafts",
    "quantization",
    "laptop",
    "desk",
    "growth",
    "translation",
    "scoring",
    "workflow",
    "commands",
)

if __name__ == "__main__":
    selected_parts = sys.argv[1:] or PARTS
    if unknown_parts := set(selected_parts) - set(PARTS):
        sys.exit(f"Unknown benchmark: {', '.join(unknown_parts)}. Choose from: {', '.join(PARTS)}.")
    for part in selected_parts:
        print(f"\n## {part}", flush=True)
        importlib.import_module(f"benchmarks.{part}").main()
