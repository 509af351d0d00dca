-- The GM has put the first steps away without taking them all.
ALTER TABLE campaign ADD COLUMN firstStepsSkipped INTEGER NOT NULL DEFAULT 0;
