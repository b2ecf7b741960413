from playwright.sync_api import expect

from tests.browser.person import HAND, LAN_NAME, PHONE, play_together
from tests.support.servers import Nginx


def test_two_people_finish_a_deal_through_a_reload_and_a_killed_server(room, person):
    ana, ben = person(), person(PHONE, "en-US")
    ana.open_table(room.url, how="with-friends")
    ana.give_name("Ana")
    ben.sit_at(ana.page.url, "Ben")
    ana.press("start", bots=2)
    for someone in (ana, ben):
        expect(someone.page.locator(HAND)).to_have_count(13)
    play_together([ana, ben], lambda: len(ben.cards()) <= 11 and ben.has_turn)

    hand = ben.cards()
    ben.page.reload()
    ben.wait_for_turn()
    assert ben.cards() == hand

    room.kill()
    ana.sees("Se perdió la conexión")
    room.start()
    for someone in (ana, ben):
        expect(someone.page.locator(".link")).to_have_count(0)
    assert ben.cards() == hand

    play_together([ana, ben], lambda: ana.phase == ben.phase == "sheet")
    ana.sees("Fin de la ronda 1")
    assert ana.totals() == ben.totals()
    assert sum(ana.totals()) in (26, 78)


def test_the_invitation_opens_the_home_network_and_a_guest_joins_by_code(room, person):
    ana, ben = person(), person(PHONE)
    ana.open_table(room.url, how="with-friends", preset="short")
    expect(ana.page.get_by_label("Enlace", exact=True)).to_have_count(0)
    ana.press("open-lan")
    expect(ana.page.get_by_label("Enlace", exact=True)).to_have_value(
        ana.page.url.replace("127.0.0.1", "127.0.0.2")
    )

    ben.page.goto(f"http://{LAN_NAME}:{room.port}")
    assert not ben.page.evaluate("isSecureContext")
    ben.press("have-a-code")
    expect(ben.page.locator("#code")).to_be_focused()
    ben.page.keyboard.type("1\n")
    ben.sees(ben.text("error-no-such-code"))
    assert ben.accessibility_faults() == []
    ben.page.locator("#code").fill(ana.page.locator(".code").inner_text())
    ben.press("join")
    ben.sees("Jugar a: 50")
    ben.give_name("<i>Ben</i>")
    ana.sees("<i>Ben</i>")
    ben.press("copy")
    ben.sees("Copiado")

    ben.press("chat")
    ben.page.get_by_label("Escribe un mensaje").fill("<b>hola</b>")
    ben.page.keyboard.press("Enter")
    ana.saw("<i>Ben</i>: <b>hola</b>")
    ben.press("close")
    ana.press("start", bots=2)
    ben.wait_for_turn()
    ben.pass_cards()
    expect(ben.page.locator(HAND)).to_have_count(10)


def test_a_latecomer_watches_and_is_given_a_bots_seat(room, person):
    ana, ben = person(), person(PHONE)
    ana.open_table(room.url)
    ben.page.goto(ana.page.url)
    ben.sees("Estás mirando")
    assert ben.cards() == []
    ben.press("ask-for-seat")
    ben.give_name("Ben")
    ana.button("Búho").click()
    expect(ben.page.locator(HAND)).to_have_count(10)


def test_a_seat_given_after_the_end_is_a_seat_at_the_rematch(room, person):
    ana, ben = person(), person(PHONE)
    ana.open_table(room.url, deals=1)
    ana.play_deal()
    table = ana.page.url
    ben.page.goto(table)
    ben.press("rematch-seat")
    ben.give_name("Guadalupe")
    ben.sees(ben.text("rematch-seat.asked"))
    assert ben.accessibility_faults() == []
    ana.sees(ana.text("seat-request.rematch", name="Guadalupe"))
    ana.button("Búho").click()
    ben.sees(ben.text("rematch-seat.given"))
    ana.press("rematch")
    ben.press("join-rematch")
    expect(ben.page.locator(HAND)).to_have_count(13)

    ana.page.goto(table)
    expect(ana.page.locator(".overlay")).to_contain_text("Búho")
    ana.press("menu")
    ana.press("leave-finished")
    ana.press("leave-finished.yes")
    expect(ana.page.locator("main li")).to_have_count(1)


def test_a_seat_request_outlasts_a_reload_and_every_answer_is_told(room, person):
    ana, ben = person(), person(PHONE)
    ana.open_table(room.url)
    ben.page.goto(ana.page.url)
    ben.press("ask-for-seat")
    ben.give_name("Ben")
    ben.sees(ben.text("seat-asked"))
    ana.page.goto(room.url)
    ben.page.reload()
    ben.sees(ben.text("seat-asked.nobody"))
    ana.page.goto(ben.page.url)
    ana.press("refuse-seat")
    ben.sees(ben.text("seat-news.refused"))
    ben.press("ask-for-seat")
    ben.give_name("Ben")
    ana.button("Búho").click()
    ben.saw(ben.text("seat-news.given"))
    for message in ("menu", "leave", "leave.yes"):
        ana.press(message)
    ana.page.wait_for_url(f"{room.url}/")
    ben.saw(ben.text("table-news.you-host"))


def test_a_page_says_so_when_sockets_are_blocked(room, person):
    ana = person()
    ana.page.route_web_socket("**/socket", lambda socket: socket.close())
    ana.page.goto(room.url)
    ana.tile("hearts").get_by_role("button", name="Jugar", exact=True).click()
    ana.sees("bloquea los WebSockets")


def test_a_page_from_another_build_reloads_into_its_seat(room, person):
    ana = person()
    ana.open_table(room.url)
    ana.wait_for_turn()
    hand = ana.cards()
    ana.page.evaluate("document.querySelector('meta[name=build]').content = 'older'")
    room.kill()
    with ana.page.expect_navigation():
        room.start()
    ana.wait_for_turn()
    assert ana.cards() == hand


def test_a_phone_that_wakes_replaces_a_socket_that_only_looks_open(room, person):
    ana = person(PHONE)
    sockets = []
    ana.page.route_web_socket("**/socket", lambda ws: sockets.append((ws, ws.connect_to_server())))
    ana.open_table(room.url)
    ana.wait_for_turn()
    for end in sockets[0]:
        end.on_message(lambda _: None)
    ana.pass_cards()
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    # Without the wake-up, the page would only notice the silence after 12 s.
    ana.page.wait_for_selector(f"{HAND}.new", timeout=10_000)
    assert len(sockets) == 2


def test_a_whole_game_through_nginx_at_a_path_with_a_password(open_room, person, tmp_path):
    room = open_room(root_path="/cartas", password="ábrete")
    with Nginx(tmp_path, [room.port], "/cartas") as nginx:
        ana = person(PHONE)
        ana.page.goto(f"{nginx.url}/")
        ana.page.locator("#password").fill("sésamo")
        ana.press("join")
        ana.sees(ana.text("error-wrong-password"))
        assert ana.accessibility_faults() == []
        ana.page.locator("#password").fill("ábrete")
        ana.press("join")
        ana.tile("hearts").wait_for()
        ana.open_table(f"{nginx.url}/", deals=1)
        ana.page.reload()
        ana.play_deal()
        assert (ana.phase, "/cartas/t/" in ana.page.url) == ("over", True)


def test_a_full_table_grows_for_one_more_and_a_bot_covers_whoever_drops_out(room, person):
    ana, ben, cira = person(), person(PHONE, "en-US"), person(PHONE)
    ana.open_table(room.url, how="with-friends", seats=2)
    link = ana.page.url
    ben.sit_at(link, "Ben")
    cira.page.goto(link)
    cira.give_name("Cira")
    cira.sees("La mesa está completa.")
    ana.press("add-seat.for", name="Cira")
    ana.sees("Para tres")
    ana.press("start", bots=0)
    # Three play with 17 cards: nothing that suited only two was carried over.
    expect(cira.page.locator(HAND)).to_have_count(17)

    ben.page.goto(room.url)
    cira.sees("Falta Ben. Si tarda, jugará un bot.")
    assert ana.accessibility_faults() == []
    ana.press("absence.cover")
    expect(cira.page.locator("[data-seat='1']")).to_contain_text("Juega un bot")
    ben.page.go_back()
    ben.saw("A bot played for you while you were away.")
    expect(cira.page.locator("[data-seat='1']")).not_to_contain_text("Juega un bot")
