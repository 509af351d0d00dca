-- What a line raised on a sheet, so that deleting it can lower that again.
ALTER TABLE ledger_line ADD COLUMN advance TEXT;
