from concurrent.futures import ThreadPoolExecutor

from helpers import PETS, eventually
from serving import Client
from slm_code_interpreter.storage.keys import Keys


def test_one_key_that_floods_the_server_leaves_room_for_another(make_server, tmp_path):
    keys = [Keys(tmp_path).create(name) for name in ("flood", "other")]
    server, statuses = make_server(max_sandboxes=3), []
    flood, other = (Client(server.url, key) for key in keys)
    sessions = [flood.new_session() for _ in range(4)]

    def hold(number):
        body = {"code": "import time; time.sleep(600)", "timeout": 600, "stream": True}
        with Client(server.url, keys[0]) as client:
            reply = client.post(f"{sessions[number % 4]}/execute", json=body, stream=True)
            statuses.append(reply.status_code)
            return reply.text

    with ThreadPoolExecutor(150) as pool:
        try:
            for number in range(150):
                pool.submit(hold, number)
            eventually(lambda: len(statuses) == 150, 120)
            assert set(statuses) == {200, 429}
            session = other.new_session()
            assert other.upload(session, "pets.csv", PETS).ok and other.get("/").ok
            assert other.run(session, "df = df.head(1)")["status"] == "ok"
            assert other.ask(session).json()["value"] == 42
            assert other.post(f"{session}/undo").json()["stdout"] == "Changed df: 1 rows to 3.\n"
        finally:
            server.interpreter.cancel()
    eventually(lambda: flood.get("sessions").ok)
