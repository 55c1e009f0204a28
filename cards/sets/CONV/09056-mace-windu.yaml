- name: an upgrade among the top four goes on a Jedi, who gets a shield
  p1: {play: [Mace Windu], resources: 1, deck: [Gun = upgrade cost 1, A = event, B = event, C = support, Deep = upgrade]}
  steps:
    - p1: [use Mace Windu, yes, pick B, pick A]
  expect: {Gun: on Mace Windu, Mace Windu: shields 1, p1: {resources: 0, deck: [Deep, B, A, C]}}

- name: declined, they all go under
  p1: {play: [Mace Windu], deck: [Gun = upgrade cost 0, A = event]}
  steps:
    - p1: [use Mace Windu, no, pick A]
  expect: {Mace Windu: shields 0, p1: {deck: [A, Gun]}}

- name: one who becomes a Jedi through the upgrade gets no shield
  source: Rules Reference, FAQ on Mace Windu
  p1: {play: [Mace Windu, A = blue character], deck: [Knighthood]}
  steps:
    - p1: [use Mace Windu, yes, pick A, no]
  expect: {A: jedi shields 0}

- name: an upgrade that is too dear is passed over, and a host who is no Jedi gets no shield
  p1: {play: [Mace Windu, A = character], resources: 1, deck: [Gun = upgrade cost 1, Dear = upgrade cost 2]}
  steps:
    - p1: [use Mace Windu, "yes", pick A]
  expect: {Gun: on A, A: shields 0, Mace Windu: shields 0, p1: {deck: [Dear]}}
