import gc
import os

from hypothesis import settings

pytest_plugins = [
    "tests.support.certificates",
    "tests.support.sites",
    "tests.support.school",
    "tests.support.browser",
    "tests.support.commands",
    "tests.support.scripted_model.fixture",
]

gc.set_threshold(20_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A developer's own site and model must never be reached by a test.
for name in list(os.environ):
    if name.startswith("CHALKMARK_") and not name.startswith(
        ("CHALKMARK_TEST_", "CHALKMARK_CACHE")
    ):
        del os.environ[name]
os.environ["CHALKMARK_LMS_FILE_HOSTS"] = "127.0.0.1"  # Where the stand-in for Canvas keeps files.


def pytest_collection_finish():
    # The libraries just imported are millions of objects, which no collection need visit again.
    gc.freeze()
