import pickle

from fission.core.problems import bad_input, message


def test_bad_input_crosses_between_processes():
    error = bad_input("a.txt", 3, message("{trouble}; so", trouble=message("no {what}", what="label")))
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.problems, str(copy)) == (error.problems, "a.txt:3: no label; so")
