"""Trains one adapter on one core. It needs the extra `train`, flite, espeak-ng and ../shared/speech."""

import argparse
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import torch
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer

from host.errors import HostError
from training.batches import IGNORED, batches
from training.network import Network


class Recipe(NamedTuple):
    rank: int
    steps: int
    strength: float  # a part of the way from stock Whisper hears new voices better than the whole way


_RECIPES = {"whisper-base": Recipe(16, 1500, 0.7), "whisper-small": Recipe(8, 600, 0.8)}
_LEARNING_RATE = 0.0008
_WARM_UP_STEPS = 20
_REPORT_STEPS = 50


def train(checkpoint: Path, clips: Path, recipe: Recipe, seed: int, adapter: Path) -> None:
    torch.manual_seed(seed)
    network = Network(checkpoint, recipe.rank)
    optimiser = torch.optim.AdamW(network.adapter.values(), _LEARNING_RATE, (0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1 - step / recipe.steps)
    )
    stream = batches(clips, Tokenizer.from_file(str(checkpoint / "tokenizer.json")), seed)
    losses, started = [], time.monotonic()
    for step, batch in enumerate(islice(stream, recipe.steps), 1):
        features, tokens, targets = map(torch.from_numpy, batch)
        wanted = targets != IGNORED
        loss = torch.nn.functional.cross_entropy(network.logits(features, tokens, wanted), targets[wanted])
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.adapter.values(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % _REPORT_STEPS == 0 or step == recipe.steps:
            minutes = (time.monotonic() - started) / 60
            print(f"step {step}: loss {mean(losses[-_REPORT_STEPS:]):.3f}, {minutes:.1f} min", flush=True)
            network.save(adapter, recipe.strength)


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("model", choices=_RECIPES)
    parser.add_argument("work", type=Path, help="a folder for the checkpoint, the clips and the adapter")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.set_num_threads(1)
    checkpoint, recipe = args.work / args.model, _RECIPES[args.model]
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    snapshot_download(f"openai/{args.model}", local_dir=checkpoint, allow_patterns=files, token=False)
    recipe = recipe._replace(steps=args.steps or recipe.steps)
    train(checkpoint, args.work / "clips", recipe, args.seed, args.work / f"{args.model}.safetensors")


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
