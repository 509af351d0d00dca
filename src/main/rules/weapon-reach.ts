import { fold } from '@shared/language/text';

/** For a weapon that does not say how it is used. */
export function likelyReach(name: string): 'melee' | 'ranged' {
  const shoots = /gun\b|pistol|revolver|rifle|carbine|bow\b|sling|fusil|carabine|\barcs?\b|arbalete|fronde/;
  return shoots.test(fold(name)) ? 'ranged' : 'melee';
}
