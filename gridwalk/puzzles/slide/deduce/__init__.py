"""Deduction for Full Board: the engine for large boards with many walls.

It never moves a ball. It narrows down, for each edge between two free cells, whether the walk uses
it and which of the two cells comes first. Read the files in this order:

    cells      what an edge and a cell may be, and the sliding rule as a local one
    faces      the rule that time obeys round a group of walls
    facts      the record of deductions, which explains them and takes them back
    steps      what the rules do to each state, as tables
    network    following both rules across the board
    cores      which pairs of a start and an end the contradictions have not ruled out
    ranking    which of those to try first
    choice     the candidates to allow in each round
    endpoints  assuming the others false, and tracing a contradiction back to them
    probing    trying a value to see it fail
    nearby     small cores, from a fresh start near a contradiction
    sat        a plain SAT solver
    clauses    what probing leaves open, as a SAT problem
    route      reading the walk off a decided board
    patches    the open parts, each solved on its own
    finisher   whole walks from the patches
    engine     the loop that joins them
"""
