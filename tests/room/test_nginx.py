import httpx

from tests.support.servers import Nginx, free_port


def test_no_link_reaches_nginxs_logs_while_the_room_is_down(tmp_path):
    with Nginx(tmp_path, [free_port()]) as nginx:
        headers = {"referer": f"{nginx.url}/t/SECRET"}
        with httpx.Client(base_url=nginx.url, headers=headers, trust_env=False) as http:
            assert http.get("/t/SECRET").status_code == 502
            upgrade = {"connection": "upgrade", "upgrade": "websocket"}
            assert http.get("/api/tables/SECRET/socket", headers=upgrade).status_code == 502
            assert http.get("/t/SECRET/metrics").status_code == 404
    logs = {log.name: log.read_text() for log in tmp_path.glob("*.log")}
    assert [name for name, text in logs.items() if "SECRET" in text] == []
    assert [line.split()[1] for line in logs["tapete.log"].splitlines()] == ["502", "502"]
