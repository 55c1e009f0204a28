- name: two damage moves to a character of yours, and a Wookiee heals one
  p1: {play: [A = character (damage 3), B = character wookiee (shields 1), Valorous Tribe]}
  steps:
    - p1: [use Valorous Tribe, number 2, "yes", pick B]
  expect: {A: damage 1, B: damage 1 shields 1, Valorous Tribe: exhausted}

- name: it can come from an opponent's character, and without a Wookiee nothing heals
  p1: {play: [A = character, Valorous Tribe]}
  p2: {play: [Foe = character wookiee (damage 2)]}
  steps:
    - p1: [use Valorous Tribe, number 1]
  expect: {A: damage 1, Foe: damage 1, next: p2}

- name: moving none still lets a Wookiee heal
  p1: {play: [B = character wookiee (damage 2), Valorous Tribe]}
  p2: {play: [Foe = character (damage 1)]}
  steps:
    - p1: [use Valorous Tribe, number 0, "yes", pick B]
  expect: {B: damage 1}

- name: damage on your only character has nowhere to go, and is not offered
  p1: {play: [A = character (damage 2), Valorous Tribe]}
  p2: {play: [Foe = character (damage 1)]}
  steps:
    - p1: use Valorous Tribe
    - offers: [number 0, number 1]
    - p1: number 1
  expect: {A: damage 3, Foe: damage 0}

- name: moved damage passes shields and stops at the health left
  p1: {play: [A = character wookiee (damage 9 shields 2), B = character (damage 4), It = 12105]}
  steps:
    - p1: [use It, number 2, pick B]
  expect: {A: defeated, B: damage 3, next: p2}

- name: the reprint moves one, and heals nothing for an opponent's Wookiee
  p1: {play: [A = character (damage 3), B = character (shields 1), It = 20175]}
  p2: {play: [W = character wookiee]}
  steps:
    - p1: [use It, number 1]
  expect: {A: damage 2, B: damage 1 shields 1, It: exhausted, next: p2}
