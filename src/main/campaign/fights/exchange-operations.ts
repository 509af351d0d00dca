import { z } from 'zod';
import { count, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { attempt, refuse } from '@shared/problems';
import { faceOf, readFaces } from '@main/rules/dice/dice';
import { diceNeeded } from '@main/rules/sum/pool';
import { command, query } from '../operation';
import { damageRoll, exchangeOf } from './blows';
import { changeDeclaration, declarationChange } from './sum/declarations';
import { fightStateOf, fighterIn, isPhased } from './fights';
import {
  playSigilAttack,
  playSigilDamage,
  playSigilDefence,
  previewSigilTest,
  sigilAttack,
  sigilDefence,
  sigilTestChoice,
} from './sigil/exchange';
import { playSumStep, sumStep } from './sum/exchange';
import { declareFor } from './turns';
import { declarationView } from './view';

const attack = label('attack', 'l’attaque');

export const exchangeOperations = {
  'sum.declaration': query(z.object({ id: rowId }), ({ db }, { id }) => {
    const fightState = fightStateOf(db);
    return declarationView(fightState, fighterIn(fightState, id));
  }),

  'sum.declare': command(label('declaration', 'l’annonce'), declarationChange, ({ db, step }, change) => {
    const fightState = fightStateOf(db);
    const fighter = fighterIn(fightState, change.id);
    if (!isPhased(fightState.fight)) refuse('fight.noDeclarations');
    if (fightState.fight.round === 0) refuse('fight.notStarted');
    if (exchangeOf(db, fightState, fighter)) refuse('fight.attackMade', { name: fighter.name });
    changeDeclaration(db, fightState, change);
    step.subject = fighter.name;
    step.mergeKey = `declaration ${fighter.id}`;
  }),

  'sum.declareAll': command(
    label('declarations', 'les annonces'),
    z.object({ who: z.enum(['npcs', 'everyone']) }),
    (context, { who }) => {
      declareFor(
        context,
        fightStateOf(context.db),
        ({ character }) => who === 'everyone' || character.kind !== 'player',
      );
    },
  ),

  /** How many dice a pool takes in all, given the faces typed so far. */
  'sum.diceNeeded': query(z.object({ size: count, dice: z.string().max(4000) }), (_, { size, dice }) => {
    const faces = readFaces(dice).map((face) => faceOf(face, 10));
    return { dice, needed: diceNeeded(size, faces) };
  }),

  'sum.exchange': command(attack, sumStep, (context, input) =>
    playSumStep(context, fightStateOf(context.db), input),
  ),

  'sigil.preview': query(sigilTestChoice, ({ db }, input) =>
    attempt(() => previewSigilTest(db, fightStateOf(db), input)),
  ),
  'sigil.attack': command(attack, sigilAttack, (context, input) =>
    playSigilAttack(context, fightStateOf(context.db), input),
  ),
  'sigil.defend': command(attack, sigilDefence, (context, input) =>
    playSigilDefence(context, fightStateOf(context.db), input),
  ),
  'sigil.damage': command(attack, damageRoll, (context, input) =>
    playSigilDamage(context, fightStateOf(context.db), input),
  ),
};
