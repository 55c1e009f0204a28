- name: it shields, and a claim cashes it
  p1: {hand: [Defense = 23098], resources: 1, battlefield: Field = battlefield}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Defense, pick Pawn1]
    - p2: pass
    - p1: [claim, "yes"]
  expect: {Pawn1: shields 1, Defense: in discard, p2: {pool: []}, p1: {resources: 0}}

- name: taking the battlefield does too
  p1: {play: [Defense = 23098, "Flag = support; action: take control of battlefield"], resources: 1}
  p2: {pool: [3RD], battlefield: Field = battlefield}
  steps:
    - p1: [use Flag, "yes"]
  expect: {p2: {pool: []}}

- name: a claim that also takes control is one chance, not two
  p1: {play: [It = 23098], resources: 1}
  p2: {battlefield: Field = battlefield, pool: [2RD]}
  turn: p1
  steps:
    - p1: [claim, no]
  expect: {It: in play, next: p2}

- name: a second claim that wins the battlefield back is one chance too
  source: Clarifications, Commander Pyre and Cruel Methods
  p1: {play: [It = 23098, Tactical Advantage], hand: [Again = 03125], resources: 3}
  p2: {battlefield: Field = battlefield, play: [B = character, "Coup = support; action: take control of battlefield"], pool: [2RD]}
  steps:
    - p1: [claim, no]
    - p2: use Coup
    - p1: [yes, play Again, no]
  expect: {It: in play, next: p2}

- name: without a resource it stays in play and removes nothing
  p1: {play: [Defense = 23098], battlefield: Field = battlefield}
  p2: {pool: [3RD]}
  steps:
    - p1: claim
  expect:
    Defense: in play
    p2: {pool: [3RD]}
