-- The milestone of a clue that the GM hid by hand. No correction, and no change of the task's audience, tells it again.
ALTER TABLE task_entry ADD COLUMN withheld TEXT;
