# What should Mace Windu cost? He is 13/17 now, and 11 stands for 11/15.
kind: teams
card: 18047
format: ARHS
points: 11..17
field: [standard]
games: 100000 # in all
