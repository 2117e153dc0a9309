"""Lets student code call a reference that is in another process, and so never sees its code.

The lender is a child that holds references and no student code. The borrower is the student's
child. They take turns, and the grader relays their messages without reading them.
"""
