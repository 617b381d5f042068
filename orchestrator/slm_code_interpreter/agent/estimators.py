"""The model that a question asks to fit, its split and its score, as pieces of an example."""

import re

from slm_code_interpreter.agent import words
from slm_code_interpreter.agent.links.link import Link
from slm_code_interpreter.agent.question import Question

BEFORE_TARGET = re.compile(
    r"\b(predict(s|ing)?|regress(ing)?|classify(ing)?|(regression|model|line|fit) (of|for)"
    r"|(target|dependent|response|outcome)( variable)?( is)?)( (the|whether|an?|if)\b( \w+)?)?$"
)
AFTER_TARGET = re.compile(
    r"(\w+ )?((as|is) the (target|dependent|response|outcome)|(can )?be predicted)\b"
)
CLASSIFIES = r"logistic|classif|accuracy|\bf1\b|\bauc\b"
SPELLED_OUT = re.compile(
    r"\b(Ridge|Lasso|(Linear|Logistic)Regression|(DecisionTree|RandomForest|KNeighbors)"
    r"(Classifier|Regressor))\((\w+ ?= ?[\w.']+(, ?)?)+\)"
)
# The words, the class (whose {} is Classifier or Regressor), and the settings that it takes.
MODELS = [
    (r"random ?forest", "RandomForest{}", "n_estimators max_depth random_state"),
    (r"decision ?tree", "DecisionTree{}", "max_depth random_state"),
    (r"neighbou?rs|\bknn\b", "KNeighbors{}", "n_neighbors"),
    (r"\bridge\b", "Ridge", "alpha"),
    (r"\blasso\b", "Lasso", "alpha"),
]
SETTINGS = {
    "n_estimators": r"(\d+) (?:trees|estimators)|n_estimators\D{1,8}(\d+)",
    "max_depth": r"depth\D{1,8}(\d+)",
    "n_neighbors": r"(\d+)[ -](?:nearest )?neighbo|\b(?:k|n_neighbors) ?= ?(\d+)",
    "alpha": r"alpha\D{1,8}(\d+(?:\.\d+)?)",
    "random_state": r"(?:random.state|seed)\D{0,12}(\d+)",
}
SPLIT_SEED = r"split\b.*?(?:random.state|seed)\D{0,12}(\d+)"
SHARE = r"test.size\D{0,8}(0?\.\d+|\d+)|(\d+) ?(?:%|percent)|\b(\d\d)[/:-]\d\d\b|\b(0\.\d+)"
CLASS_SCORES = {
    r"\bauc\b": "roc_auc_score",
    r"\bf1\b": "f1_score",
    r"recall|sensitivity": "recall_score",
    r"\bprecision\b(?! of \w+ decimal)": "precision_score",
    r"": "accuracy_score",
}
NUMBER_SCORES = {
    r"rmse|root.mean": "root_mean_squared_error",
    r"\bmse\b|mean.squared": "mean_squared_error",
    r"percentage error|\bmape\b": "mean_absolute_percentage_error",
    r"\bmae\b|mean.absolute": "mean_absolute_error",
    r"": "r2_score",
}


def targets(question: Question) -> list[Link]:
    """The column that is to be predicted, or all that could be."""
    asked = words.split(question.text)
    columns = [link for link in question.links if not link.value]
    for link in columns:
        before, after = asked[: min(link.positions)], asked[max(link.positions) + 1 :]
        if AFTER_TARGET.match(" ".join(after)) or BEFORE_TARGET.search(" ".join(before)):
            return [link]
    return [link for link in columns if link.sure] or columns


def pieces(question: Question, target: Link, features: list[Link]) -> dict[str, str]:
    plain = question.text.lower()
    classifies = not target.column.numeric or bool(re.search(CLASSIFIES, plain))
    scores = CLASS_SCORES if classifies else NUMBER_SCORES
    metric = next(name for said, name in scores.items() if re.search(said, plain))
    share = float(stated(SHARE, plain) or 0.2)
    share /= 100 if share >= 1 else 1
    inputs = f"data[{[link.column.name for link in features]}]"
    if not all(link.column.numeric for link in features):
        inputs = f"pd.get_dummies({inputs}, drop_first=True)"
    name, model = model_in(question.text, classifies)
    if re.search(r"standardi[sz]e|standard ?scaler", plain):
        model = f"make_pipeline(StandardScaler(), {model})"
    seed = stated(SPLIT_SEED, plain) or stated(SETTINGS["random_state"], plain) or "42"
    stratified = re.search(r"(?<!no )(?<!not )(?<!without )\bstratif", plain)
    folds = stated(r"(\d+)[ -]fold|(?:n_splits|cv) ?= ?(\d+)", plain) or "5"
    if re.search(r"shuffle(?! ?= ?false)", plain) and not re.search(r"(no|without) shuffl", plain):
        folds = (
            f"{'Stratified' * bool(stratified)}KFold({folds}, shuffle=True, random_state={seed})"
        )
    return {
        "model": name,
        "metric": metric,
        "split": f"{min(share, 1 - share):.2g}",
        "seed": seed,
        "estimator": model,
        "inputs": inputs,
        "folds": folds,
        "stratify": ", stratify=y" * bool(stratified),
        "score": score(metric, target, plain, "X", "y"),
        "test_score": score(metric, target, plain, "X_test", "y_test"),
        "predictor": predictor(question, features),
    }


def stated(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text)
    return found[found.lastindex or 0] if found else None


def model_in(text: str, classifies: bool) -> tuple[str, str]:
    """Its class, and the call that makes it."""
    if found := SPELLED_OUT.search(text):
        return found[1], found[0]
    for said, name, settings in MODELS:
        if re.search(said, text.lower()):
            name = name.format("Classifier" if classifies else "Regressor")
            values = {key: stated(SETTINGS[key], text.lower()) for key in settings.split()}
            return name, f"{name}({', '.join(f'{k}={v}' for k, v in values.items() if v)})"
    if classifies:
        return "LogisticRegression", "LogisticRegression(max_iter=1000)"
    return "LinearRegression", "LinearRegression()"


def score(metric: str, target: Link, plain: str, x: str, y: str) -> str:
    if metric == "roc_auc_score":
        return f"roc_auc_score({y}, model.predict_proba({x})[:, 1])"
    option = ""
    if average := stated(r"\b(macro|micro|weighted)\b", plain):
        option = f", average={average!r}"
    elif not target.column.numeric and target.column.yes:
        option = f", pos_label={target.column.yes}"
    by_class = metric in ("f1_score", "recall_score", "precision_score")
    as_percentage = re.search(r"percentage error|\bmape\b|as a percent", plain)
    return f"{'100 * ' * bool(as_percentage)}{metric}({y}, model.predict({x}){option * by_class})"


def predictor(question: Question, features: list[Link]) -> str:
    """The one whose coefficient is asked for."""
    asked = " ".join(words.split(question.text))
    for link in features:
        name = " ".join(words.split(link.column.name))
        if re.search(
            rf"(coefficient|slope|value) (of|for|on) (the )?{name}\b|\b{name} coef", asked
        ):
            return link.column.name
    return features[0].column.name
