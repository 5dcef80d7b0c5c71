from chalkmark.accounts.sign_ins import forget_expired
from chalkmark.core.jobs.handlers import Schedule

SCHEDULES = [Schedule("accounts.forget_expired_sign_ins", "17 3 * * *", forget_expired)]
