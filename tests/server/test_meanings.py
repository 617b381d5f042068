from helpers import PETS
from serving import Client


def test_a_table_is_annotated_over_http(make_server, launcher):
    with Client(make_server(sandbox=launcher).url) as client:
        session = client.new_session()
        client.upload(session, "pets.csv", PETS)
        route = f"{session}/tables/df"
        client.patch(route, json={"description": "Our pets"})
        table = client.patch(route, json={"meanings": {"age": "In years"}}).json()
        assert (table["description"], table["meanings"]) == ("Our pets", {"age": "In years"})
        for body in ({"meanings": {"size": "x"}}, {"description": "x" * 2001}, {"note": "x"}):
            assert client.patch(route, json=body).status_code == 400
        assert client.patch(f"{session}/tables/absent", json={}).status_code == 404
        assert client.get(session).json()["uploads"][0]["tables"] == [table]
