from sqlalchemy import select
from sqlalchemy.orm import Session

from chalkmark.accounts.tables import User
from chalkmark.learners.records import Learner


def lock_record(db: Session, learner: Learner) -> bool:
    """Make other writers of this record wait for the transaction. False if the user has gone."""
    query = select(User.id).filter_by(id=learner.user_id).with_for_update(key_share=True)
    return db.scalar(query) is not None
