"""What the model is shown."""

import duckdb
import pandas as pd

from helpers import fenced
from slm_code_interpreter.agent.describe import quoted
from slm_code_interpreter.agent.transcript import size

COUNT = fenced("answer = len(df)")


def last_message(model):
    return model.requests[-1].messages[-1]["content"]


def test_tables_are_described_with_their_values_and_keys(pets, model):
    names = [f"{name} {n}" for n in range(20) for name in ("Ann", "Bo")]
    visits = pd.DataFrame({"who": ["Rex", "Tom", "Fido", "Rex"] * 10, "vet name": names})
    pets.upload(visits.assign(tags=["[a, b]", "[b]"] * 20), name="visits.csv")
    model.script(COUNT)
    pets.ask("When did ann 17 come?")
    for fact in (
        "CREATE TABLE pets ( -- 3 rows",
        "  age INT, -- 3 to 10",
        "  kind TEXT, -- 'dog', 'cat'",
        "  who TEXT REFERENCES pets(pet),",
        "a list in each cell, of 'b', 'a'; UNNEST(items(tags))",
        "-- visits.\"vet name\" has 'Ann 17'",
    ):
        assert fact in last_message(model)
    assert "TABLE df" not in last_message(model)


def test_a_prompt_grows_only_at_its_end_and_tells_what_changed(pets, model):
    model.script(fenced("df['months'] = df['age'] * 12"), "Added.", COUNT)
    pets.ask("Add months.")
    pets.ask("How many?")
    first, _, second = (request.messages for request in model.requests)
    assert second[: len(first)] == first
    assert "  months INT, -- 36 to 120" in last_message(model)
    assert "kind TEXT" not in last_message(model)


def test_scratch_variables_never_stand_in_for_the_table(pets, model):
    model.script(fenced("rows = df[df['age'] > 3]\nanswer = len(rows)"), COUNT)
    pets.ask("How many rows have an age above 3?")
    pets.ask("How many rows are there?")
    assert "TABLE rows" not in model.prompt()
    assert last_message(model) == "Output:\n2\n\nHow many rows are there?"


def test_the_users_own_code_is_seen_with_its_results(pets, model):
    model.script(fenced("answer = df['pet'].min()"))
    pets.ask("Which pet?")
    pets.execute("answer = df['pet'].max()")
    pets.execute("mine = df.head(2)\nprint(7 * 6)")
    pets.ask("How old is that one?")
    for fact in ("answer = df['pet'].max()", "answer = 'Tom'", "Output:\n42", "TABLE mine"):
        assert fact in last_message(model)


def test_the_named_sheet_and_column_are_never_hidden(pets, model, tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for number in range(1, 31):
            sheet = pd.DataFrame({f"figure {n}": [n, number] for n in range(15)})
            sheet.to_excel(book, sheet_name=f"Branch {number}", index=False)
    pets.upload(tmp_path / "book.xlsx")
    pets.upload(pd.DataFrame({f"sensor {n}": [n, n + 9] for n in range(1200)}), name="wide.csv")
    model.script(COUNT)
    pets.ask("What is the sum of figure 3 in Branch 29?")
    assert "CREATE TABLE branch_29" in last_message(model)
    assert '"figure 3" INT, -- 3, 29' in last_message(model).replace("3 to 29", "3, 29")
    pets.ask("And the mean of sensor 1100?")
    assert '"sensor 1100" INT, -- 1100 to 1109' in last_message(model)
    assert all(size(r.messages) + r.max_tokens <= 4096 for r in model.requests)


def test_the_oldest_turns_go_first_and_the_table_stays(pets, model):
    model.script(fenced("answer = len(df)  # " + "and so on " * 30))
    for number in range(30):
        pets.ask(f"Question {number}?")
    assert all(size(r.messages) + r.max_tokens <= 4096 for r in model.requests)
    assert all("CREATE TABLE df" in model.prompt(index) for index in range(30))
    assert "Question 28?" in model.prompt() and "Question 0?" not in model.prompt()


def test_documents_are_quoted_and_what_columns_mean_is_told(pets, model):
    filler = "".join(f"Clause {n} concerns the garden.\n\n" for n in range(300))
    pets.upload(f"Lease\n\n{filler}The deposit is 900.\n\n{filler}".encode(), name="lease.txt")
    pets.annotate("df", description="Our patients", meanings={"age": "in whole years"})
    model.script("Your deposit comes to 900.")
    answer = pets.ask("How much is the deposit?")
    assert (answer.explanation.splitlines()[1], answer.warnings) == ("“The deposit is 900.”", [])
    for fact in ("`lease` holds", "The deposit is 900.", "Our patients", "in whole years; 3 to 10"):
        assert fact in last_message(model)


def test_a_column_named_like_a_keyword_can_be_queried_as_it_is_shown():
    for (word,) in duckdb.sql("SELECT upper(keyword_name) FROM duckdb_keywords()").fetchall():
        name = quoted(word)
        query = f'SELECT {name} FROM (SELECT 7 AS "{word}") WHERE {name} > 1'
        assert duckdb.sql(query).fetchall() == [(7,)]
