"""Writes a suite of statistics questions, on seeded tables, into a folder for `accuracy`."""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

QUESTIONS = Path(__file__).with_name("suites") / "statistics.yaml"
KINDS = {bool: "boolean", int: "number", float: "number", str: "text"}
ROWS = 600


def trips(random: np.random.Generator) -> pd.DataFrame:
    distance = random.lognormal(1.5, 0.6, ROWS)
    return pd.DataFrame(
        {
            "TripId": range(1, ROWS + 1),
            "Zone": random.choice(["Airport", "Harbour", "Old Town", "Suburb"], ROWS),
            "Payment": random.choice(["Cash", "Card", "Voucher"], ROWS),
            "Passengers": random.integers(1, 6, ROWS),
            "Distance": distance,
            "Duration": 3 * distance + random.gamma(2, 3, ROWS),
            "Fare": 4 + 2 * distance + random.normal(0, 2, ROWS),
            "Tip": random.gamma(2, 1.5, ROWS),
            "DriverAge": np.where(random.random(ROWS) < 0.1, np.nan, random.integers(21, 66, ROWS)),
        }
    )


def crops(random: np.random.Generator) -> pd.DataFrame:
    area, nitrogen = random.lognormal(2, 0.5, ROWS), random.normal(120, 25, ROWS)
    return pd.DataFrame(
        {
            "crop": random.choice(["Wheat", "Barley", "Maize"], ROWS),
            "irrigated": random.choice(["yes", "no"], ROWS),
            "area_ha": area,
            "nitrogen": nitrogen,
            "soil_ph": random.normal(6.55, 0.4, ROWS),
            "rainfall_mm": np.where(random.random(ROWS) < 0.08, np.nan, random.gamma(9, 60, ROWS)),
            "pest_count": random.negative_binomial(2, 0.2, ROWS),
            "yield_t": 5 * area + 0.2 * nitrogen + random.normal(0, 9, ROWS),
        }
    )


def held_out_error(
    table: pd.DataFrame, features: list[str], target: str, share: float, seed: int
) -> float:
    train, test = train_test_split(table, test_size=share, random_state=seed)
    model = LinearRegression().fit(train[features], train[target])
    return float(((model.predict(test[features]) - test[target]) ** 2).mean())


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    questions = yaml.safe_load(QUESTIONS.read_bytes())
    with (folder / "statistics.jsonl").open("w") as suite:
        for make in (trips, crops):
            name, table = make.__name__, make(np.random.default_rng(0)).round(2)
            table.to_csv(folder / f"{name}.csv", index=False)
            names = {"df": table, "np": np, "pd": pd, "stats": stats}
            for number, question in enumerate(questions[name]):
                computed = eval(question["code"], names | {"held_out_error": held_out_error})
                answer = np.asarray(computed).item()
                turn = {"instruction": question["ask"], "kind": KINDS[type(answer)]}
                task = {"id": f"{name}-{number}", "files": [f"{name}.csv"]}
                print(json.dumps(task | {"turns": [turn | {"answer": answer}]}), file=suite)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
