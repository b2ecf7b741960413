import csv

from playwright.sync_api import expect

from tapete.games.bridge.scoring import imps
from tests.browser import bridge
from tests.browser.bridge import pick
from tests.browser.person import PHONE


def new_event(person, url, form, boards, how):
    person.page.goto(url)
    person.go_to("tools")
    person.press("event.new")
    if form != "teams":
        person.press("event.pairs")
        person.press(f"event-format-{form}.short")
    person.page.locator("input[name=boards]").fill(str(boards))
    person.press("level-beginner")
    assert person.accessibility_faults() == []
    person.page.locator("dialog").get_by_role("button", name=person.text(how)).click()


def go_to_board(person, board):
    person.page.get_by_role("link", name=person.text("event-next", board=board)).click()


def play_board(*people):
    for person in people:
        person.page.wait_for_selector("[data-phase=playing]")
    while people[0].phase == "playing":
        on_turn = [person for person in people if person.has_turn]
        for person in on_turn:
            bridge.act(person)
        people[0].page.wait_for_timeout(15)


def download(person, label):
    with person.page.expect_download() as arrival:
        person.page.get_by_role("link", name=label, exact=True).click()
    return arrival.value.path().read_text("utf-8-sig")


def test_one_person_finishes_a_two_board_team_match_with_seven_bots(room, person):
    ana = person(PHONE)
    new_event(ana, room.url, "teams", 2, "event.alone")
    for board in (1, 2):
        go_to_board(ana, board)
        play_board(ana)
        expect(ana.page.locator("[data-role=swing]")).to_contain_text("IMP")
    assert ana.accessibility_faults() == []
    ana.page.get_by_role("link", name=ana.text("event-next.results")).click()
    ana.sees(ana.text("event-score.final"))
    for board in (1, 2):
        cells = ana.page.locator(f"[data-board='{board}'] .cell").all_inner_texts()
        own, teammates, swing = (int(cell.replace("−", "-")) for cell in cells)
        assert swing == imps(own + teammates)
    points = ana.page.locator("[data-team] p:last-child").all_inner_texts()
    assert round(sum(float(text.split()[0].replace(",", ".")) for text in points), 2) == 20
    assert download(ana, "PBN").count("[Auction ") == 4
    ana.page.goto(room.url)
    ana.sees(ana.text("event-format-teams"))


def test_a_three_table_pairs_event_with_a_director(room, person):
    ana, beto = person(), person(PHONE, "en-GB")
    new_event(ana, room.url, "mitchell", 3, "with-friends")
    ana.give_name("Ana")
    beto.page.goto(ana.page.url)
    beto.give_name("Beto")
    beto.page.locator("[data-slot='1']").click()
    expect(ana.page.locator("[data-slot='1']")).to_contain_text("Beto")
    assert ana.accessibility_faults() == []
    event = ana.page.url
    ana.press("start", bots=10)
    play_board(ana, beto)

    # Beto's pair has moved up a table, and the board that he has not played is closed to him.
    beto.page.goto(f"{event}.1-2")
    beto.sees(beto.text("error-board-hidden"))
    beto.page.get_by_role("link", name=beto.text("event.back")).click()
    beto.sees("Round 2 of 3. Table 2, sitting East")
    room.kill()
    room.start()
    go_to_board(beto, 2)
    play_board(beto)

    ana.page.goto(event)
    for slot in (1, 2):
        ana.page.locator(f"[data-slot='{slot}']").click()
        ana.page.locator("dialog").get_by_role("button", name=ana.text("level-beginner")).click()
    ana.sees(ana.text("event-paused"))
    for slot in (1, 2):
        ana.page.locator(f"[data-slot='{slot}']").click()
        ana.press("event-place.for-good")
    ana.sees(ana.text("event-standings.final"))
    ana.page.locator("[data-board='1'] summary").click()
    ana.page.locator("[data-board='1'] [data-table='1'] button").click()
    ana.press("event-ruling.award")
    ana.page.get_by_role("group", name="N/S").get_by_role("button", name="60%").click()
    ana.press("save")
    ana.sees(ana.text("event-travellers.awarded", ns=60, ew=50))
    assert ana.accessibility_faults() == []
    shown = ana.page.locator("[data-role=standings] tbody tr > :last-child").all_inner_texts()
    sheet = download(ana, ana.text("downloads.ranking")).splitlines()
    ranking = list(csv.reader(sheet, delimiter=";"))[1:]
    assert [row[0] for row in ranking] == ["N/S"] * 3 + ["E/O"] * 3
    written = [float(row[-1].replace(",", ".")) for row in ranking]
    assert written == [float(p.replace(",", ".")) for p in shown]


def test_a_card_a_ruling_and_a_cover_reach_the_page(room, person):
    ana, beto = person(PHONE), person(PHONE)
    new_event(ana, room.url, "teams", 2, "with-friends")
    ana.give_name("Ana")
    event = ana.page.url
    beto.page.goto(event)
    beto.give_name("Beto")
    beto.press("event-card")
    beto.button("Mayor quinto").click()
    beto.page.get_by_text(beto.text("event-card.switches")).click()
    expect(beto.page.get_by_role("switch", name="Drury")).to_be_checked()
    expect(beto.page.get_by_role("switch", name="Transfers Sobre")).to_have_count(0)
    beto.button("SAYC").click()
    beto.page.locator("select[name=ns_notrump]").select_option(label="12–14")
    assert beto.accessibility_faults() == []
    beto.press("save")
    expect(beto.page.locator("dialog")).to_have_count(0)
    ana.press("start", bots=6)
    pick(beto, "1NT")
    beto.sees("12–14 PH")

    ana.page.goto(event)
    ana.page.locator("[data-board='1'] summary").click()
    ana.page.locator("[data-board='1'] [data-table='1'] button").click()
    for side in ("N/S", "E/O"):
        ana.page.get_by_role("group", name=side).get_by_role("button", name="40%").click()
    ana.press("save")
    beto.sees(beto.text("event-moved.ruled"))
    beto.sees(beto.text("event-standings.unbalanced", first="−3", second="−3"))
    go_to_board(beto, 2)
    beto.page.wait_for_selector("[data-phase=playing]")
    ana.page.locator("[data-slot='0']").click()
    ana.page.locator("dialog").get_by_role("button", name=ana.text("level-beginner")).click()
    beto.sees(beto.text("event-enter.covered"))


def test_a_replaced_player_keeps_their_board_in_the_traveller(room, person):
    ana, cira = person(), person(PHONE)
    new_event(ana, room.url, "teams", 2, "with-friends")
    ana.give_name("Ana")
    own = ana.page.locator("[data-slot].own")
    expect(own).to_contain_text("Ana")
    event = ana.page.url
    ana.press("start", bots=7)
    play_board(ana)
    ana.page.goto(event)
    cira.page.goto(event)
    cira.give_name("Cira")
    own.click()
    ana.page.locator("dialog").get_by_role("button", name="Cira").click()
    cira.page.wait_for_selector("[data-phase=playing]")

    lines = "[data-board='{}'] [data-table='1']"
    expect(ana.page.locator(lines.format(2))).to_contain_text("Cira")
    expect(ana.page.locator(lines.format(1))).to_contain_text("Ana")
    expect(ana.page.locator(lines.format(1))).not_to_contain_text("Cira")
    expect(ana.page.locator("[data-role=standings]")).to_contain_text("Cira (antes: Ana)")
    assert ana.accessibility_faults() == []
