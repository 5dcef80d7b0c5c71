from chalkmark.core.jobs.handlers import Handler, Queue
from chalkmark.practice.exercises.bank import link_to_concepts
from chalkmark.practice.exercises.events import BankChanged

HANDLERS = [
    Handler(
        "exercises.link_to_concepts",
        BankChanged,
        link_to_concepts,
        Queue.HEAVY,
        latest_per=lambda event: event.course_id,
    )
]
