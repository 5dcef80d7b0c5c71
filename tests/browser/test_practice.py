import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.maps import known_map
from tests.support.routines import exercise_in


def press(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    expect(button).not_to_have_attribute("aria-disabled", "true")
    button.click()


def send(page, message):
    expect(page.get_by_role("button", name="Send")).to_be_visible()
    page.get_by_role("textbox", name="Your message").fill(message)
    page.get_by_role("button", name="Send").click()


def hear(page, words):
    log = page.get_by_role("log", name="Messages")
    expect(log.get_by_role("article").last).to_contain_text(words)
    expect(log).to_have_attribute("aria-busy", "false")


def answer(page, site):
    send(page, exercise_in(site, page.url.rpartition("/")[2]).answer)


def test_a_student_confirms_a_roadmap_takes_its_lesson_and_practises(site, school, visit):
    known_map(site, school.course.id)
    page = visit(school.student, "/c/calculus/tutor")
    send(page, "Make me a study plan for continuity")
    hear(page, "the path that I suggest")
    send(page, "yes")
    hear(page, "now your path")

    page.get_by_role("link", name="Practice", exact=True).first.click()
    expect(page.get_by_text("It is next on your path.")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Start the lesson").click()
    hear(page, "one output for each input")
    press(page, "Ready")
    hear(page, "Question 1")
    page.reload()
    hear(page, "Question 1")
    answer(page, site)
    hear(page, "Next is limit")
    press(page, "No")
    page.get_by_role("link", name="Back to Practice").click()

    page.set_viewport_size(PHONE)
    page.get_by_label("Concepts").select_option(label="chain rule")
    page.get_by_label("Difficulty").select_option("easy")
    page.get_by_label("Length").select_option("3")
    press(page, "Start practising")
    hear(page, "Exercise 1 of 3")
    press(page, "Hint")
    expect(page.get_by_role("article")).to_have_count(2)
    hear(page, "Hint")
    assert_accessible(page)
    answer(page, site)
    hear(page, "Exercise 2 of 3")
    press(page, "Skip")
    hear(page, "Exercise 3 of 3")
    answer(page, site)
    hear(page, "You solved 2 of 3")
    expect(page.get_by_role("textbox", name="Your message")).to_be_hidden()
    page.get_by_role("link", name="Back to Practice").click()
    expect(page.get_by_role("region", name="Recent")).to_contain_text(
        re.compile("Completed.*Advanced")
    )


def test_a_teacher_mends_tries_and_opens_a_routine_that_a_student_then_runs(school, visit):
    page = visit(school.teacher, "/c/calculus/routines")
    page.get_by_role("link", name="New routine").click()
    mistakes = page.get_by_role("status", name="Mistakes")
    expect(mistakes).to_have_text("No mistakes.")
    page.get_by_role("button", name=re.compile("^listen: Student replies")).click()
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("x")
    page.reload()
    expect(mistakes).to_contain_text("Line 11: Unknown target")
    press(page, "Discard changes")
    expect(mistakes).to_have_text("No mistakes.")
    assert_accessible(page)

    page.get_by_role("tab", name="Try it").click()
    press(page, "Start")
    hear(page, "15% of 200")
    send(page, "20")
    hear(page, "for each hundred")
    page.get_by_label("Short name").fill("Warm up")
    page.get_by_label("Open to students").check()
    press(page, "Save")
    expect(page.get_by_text("Nobody has run this yet")).to_be_visible()

    visit(school.student, "/c/calculus/practice").get_by_role("link", name="Warm-up").click()
    hear(page, "15% of 200")
    send(page, "30")
    hear(page, "right")
    visit(school.teacher, "/c/calculus/routines/warm-up")
    expect(page.get_by_role("row", name=re.compile("Sofia Lindqvist"))).to_contain_text("Completed")
