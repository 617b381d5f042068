import pytest

from helpers import fenced

FILES = {
    "sales.csv": "sale,SKU,buyer_id,qty\n1,A1,11,2\n2,B2,12,1\n3,A1,12,3\n4,,13,7\n",
    "goods.csv": "SKU,unit price\nA1,10\nB2,100\nC3,1000\n",
    "buyers.csv": "id,town\n11,Hull\n12,York\n13,York\n",
}


@pytest.fixture(scope="module")
def shop(scripted):
    with scripted.new_session() as session:
        for name, text in FILES.items():
            session.upload(text.encode(), name=name)
        yield session


def query(text):
    return fenced(f'answer = sql("""{text}""")')


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('SELECT SUM(qty * "unit price") FROM sales', 150),
        ('SELECT SUM(qty * g."unit price") FROM sales AS s WHERE s.qty > 1', 50),
        ('SELECT SUM(s.qty * s."unit price") FROM sales s', 150),
        ('SELECT COUNT(*) FROM sales WHERE "unit price" IS NULL', 1),
        ("SELECT town FROM sales s GROUP BY town ORDER BY SUM(qty) DESC LIMIT 1", "York"),
        ("SELECT SUM(qty * \"unit price\") FROM sales WHERE town = 'York'", 130),
    ],
)
def test_a_table_that_was_left_out_is_joined_with_no_model(shop, model, text, value):
    model.script(query(text))
    assert (shop.ask("Well?").value, len(model.requests)) == (value, 1)


@pytest.mark.parametrize(
    "text",
    [
        'SELECT SUM("unit price") FROM goods WHERE qty > 0',
        "SELECT COUNT(*) FROM sales s JOIN buyers b ON s.id = b.id",
        "SELECT COUNT(*) FROM sales s JOIN buyers b ON b.id = s.id",
    ],
)
def test_a_join_that_could_repeat_rows_is_left_to_the_model(shop, model, text):
    model.script(query(text), query("SELECT COUNT(*) FROM sales"))
    assert (shop.ask("Well?").value, len(model.requests)) == (4, 2)
