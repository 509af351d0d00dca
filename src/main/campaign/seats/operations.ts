import { z } from 'zod';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import { whisper, whisperText } from '../handouts/whispers';
import { seatFightOperations } from './fight';
import { seatLedgerOperations } from './ledger';
import { makingOperations } from './making';
import { seatRollOperations } from './rolls';
import { seatCommand } from './seat';

/** All that a phone can ask for. Each command needs a ticket from its view. */
export const seatOperations = merged(
  seatRollOperations,
  seatFightOperations,
  seatLedgerOperations,
  makingOperations,
  {
    'seat.whisper': seatCommand(
      label('whisper', 'le chuchotement'),
      z.object({ text: whisperText }),
      (context, character, { text }) => whisper(context, character, { text, fromPlayer: true }),
    ),
  },
);
