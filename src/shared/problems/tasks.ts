import { label } from '../language/lang';

const en = {
  'task.notBegun': () => 'this task is only prepared. Begin it first.',
  'task.begun': () => 'this task has already begun.',
  'task.ended': () => 'this task has ended. Reopen it, or correct its count.',
  'task.stillOpen': () => 'this task is still under way. End it first.',
  'task.countEndsIt': () => 'its count ends this task. Correct the count, or give it another attempt.',
  'task.noDice': () => 'this task is scored by hand.',
  'task.notCounted': () => 'this kind of task has no such count.',
  'task.noChange': () => 'the count cannot go any further that way.',
  'task.noPushOn': () => 'a worker pushes on only once, after an Endurance test failed but not critically.',
  'task.noHours': () => 'no hour of work is left.',
  'task.clueBeyondGoal': () => 'a clue cannot need more successes than the whole task.',
  'task.sameClue': () => 'the same clue is there twice.',
  'task.twice': () => 'the same character cannot be there twice.',
};

const fr: typeof en = {
  'task.notBegun': () => 'cette tâche est seulement préparée. Commencez-la d’abord.',
  'task.begun': () => 'cette tâche a déjà commencé.',
  'task.ended': () => 'cette tâche est terminée. Reprenez-la, ou corrigez son décompte.',
  'task.stillOpen': () => 'cette tâche est encore en cours. Terminez-la d’abord.',
  'task.countEndsIt': () =>
    'son décompte met fin à cette tâche. Corrigez-le, ou accordez une tentative de plus.',
  'task.noDice': () => 'cette tâche se compte à la main.',
  'task.notCounted': () => 'ce genre de tâche n’a pas ce décompte.',
  'task.noChange': () => 'le décompte ne peut pas aller plus loin dans ce sens.',
  'task.noPushOn': () =>
    'on ne s’acharne qu’une fois, après un échec au test de Résistance, s’il n’est pas critique.',
  'task.noHours': () => 'il ne reste aucune heure de travail.',
  'task.clueBeyondGoal': () => 'un indice ne peut pas demander plus de réussites que la tâche entière.',
  'task.sameClue': () => 'le même indice y figure deux fois.',
  'task.twice': () => 'un même personnage ne peut pas y figurer deux fois.',
};

const fields = {
  goal: label('Goal', 'Objectif'),
  threshold: label('Attempts', 'Tentatives'),
  tests: label('Tests', 'Tests'),
  sides: label('Side', 'Camp'),
  clues: label('Clue', 'Indice'),
  at: label('Successes', 'Réussites'),
  chance: label('Chance', 'Chance'),
  notes: label('Notes', 'Notes'),
};

export const taskProblems = { en, fr, fields };
