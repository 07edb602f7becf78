"""Write a tiny untrained BERT, which stands in for mBERT so that the example downloads nothing."""

from pathlib import Path
from string import ascii_letters

import torch
from transformers import BertConfig, BertModel

if __name__ == "__main__":
    folder = Path(__file__).with_name("encoder")
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    words = (folder.with_name("texts") / "nld.txt").read_text(encoding="utf-8").split()
    whole = sorted({word for word in words if word.isalpha()})
    pieces = [*special, *".,", *whole, *(f"##{letter}" for letter in ascii_letters)]
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "max_position_embeddings": 64}
    config = BertConfig(len(pieces), num_hidden_layers=1, num_attention_heads=1, **sizes)
    model = BertModel(config)
    model.embeddings.position_embeddings.weight.data *= 0.1  # or they would drown the words
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("".join(f"{piece}\n" for piece in pieces), encoding="utf-8")
    (folder / "tokenizer_config.json").write_text(
        '{"do_lower_case": false, "model_max_length": 64}\n'
    )
