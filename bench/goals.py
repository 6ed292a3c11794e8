"""Goal seek as a Python user would write it: one unproved root, from a bracket or a guess chosen for it.

    goals.py GOAL              prints the answer to one everyday goal, by SciPy
    goals.py TABLE LIBRARY     copies CSV from standard input, adding each row's answer, by scipy or mpmath

Each library is imported where it is used, so that neither is timed loading the other.
"""
import csv
import math
import sys
from collections.abc import Callable
from datetime import date

Function = Callable[[float], float]


def payment(principal: float, apr: float, months: float) -> float:
    growth: float = (1 + apr / 12) ** months
    return principal * apr / 12 * growth / (growth - 1)


def colebrook(f: float, diameter: float, speed: float,
              sqrt: Function = math.sqrt, log10: Function = math.log10) -> float:
    reynolds, root = speed * diameter / 1e-6, sqrt(f)
    return 1 / root + 2 * log10(0.000045 / (3.7 * diameter) + 2.51 / (reynolds * root))


def present_value(rate: float) -> float:
    flows = {date(2024, 9, 1): 1500, date(2025, 6, 15): 2200, date(2026, 3, 31): 8000}
    start = date(2024, 1, 15)
    return sum(cash * math.pow(1 + rate, (start - day).days / 365) for day, cash in flows.items()) - 10_000


def tax(gross: float) -> float:
    return max(gross - 15_000, 0) * 0.2 if gross <= 50_000 else 7000 + (gross - 50_000) * 0.4


def call(vol: float) -> float:
    def normal(z: float) -> float:
        return math.erfc(-z / math.sqrt(2)) / 2

    d = (math.log(100 / 105) + 0.03 + vol**2 / 2) / vol
    return 100 * normal(d) - 105 * math.exp(-0.03) * normal(d - vol)


# Each is zero at its answer, which lies between the two numbers.
GOALS: dict[str, tuple[Function, float, float]] = {
    "months": (lambda months: payment(300_000, 0.065, months) - 2000, 1, 1200),
    "rate": (lambda apr: payment(300_000, apr, 360) - 1800, 1e-6, 1),
    "return": (present_value, -0.9, 10),
    "tax": (lambda gross: gross - tax(gross) - 50_000, 0, 1e6),
    "friction": (lambda f: colebrook(f, 0.1, 2), 0.001, 1),
    "volatility": (lambda vol: call(vol) - 9.4, 0.001, 5),
    "doubling": (lambda years: math.pow(1.07, years) - 2, 0, 100),
    "kepler": (lambda x: x - 0.3 * math.sin(x) - 1, 0, math.pi),
    "tank": (lambda h: 3 * (math.acos(1 - h) - (1 - h) * math.sqrt(2 * h - h**2)) - 2, 0, 2),
    "drag": (lambda c: 9.81 * 68 / c * (1 - math.exp(-10 * c / 68)) - 40, 1, 100),
}


def solve_goal(name: str) -> float:
    from scipy import optimize  # type: ignore[import]

    if name == "price":
        best = optimize.minimize_scalar(lambda price: (4 - price) * 1000 * math.exp(-price / 8), (5, 10))
        return float(best.x)
    return float(optimize.brentq(*GOALS[name]))


def row_solver(table: str, library: str) -> Callable[[list[str]], str]:
    if library == "mpmath":
        from mpmath import findroot, log10, mpf, sqrt  # type: ignore[import]

        def friction(row: list[str]) -> str:
            diameter, speed = map(mpf, row)
            return str(findroot(lambda f: colebrook(f, diameter, speed, sqrt, log10), (0.01, 0.02)))

        def rate(row: list[str]) -> str:
            principal, months, paid = mpf(row[0]), int(row[1]), mpf(row[2])
            return str(findroot(lambda apr: payment(principal, apr, months) - paid, (0.05, 0.06)))

        return {"f": friction, "apr": rate}[table]

    from scipy.optimize import brentq  # type: ignore[import]

    def quick_price(row: list[str]) -> str:
        cost, fee = map(float, row[1:])
        return f"{brentq(lambda price: (price - cost - fee - 0.12 * price) / price - 0.4, 1, 1000):.2f}"

    def quick_friction(row: list[str]) -> str:
        return f"{brentq(colebrook, 0.005, 0.1, args=tuple(map(float, row))):.15g}"

    def quick_rate(row: list[str]) -> str:
        principal, months, paid = map(float, row)
        return f"{brentq(lambda apr: payment(principal, apr, months) - paid, 1e-6, 1):.15g}"

    return {"price": quick_price, "f": quick_friction, "apr": quick_rate}[table]


def solve_table(table: str, library: str) -> None:
    """A table is named after its unknown."""
    solve = row_solver(table, library)
    reader, writer = csv.reader(sys.stdin), csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*next(reader), table, "note"])
    writer.writerows([*row, solve(row), ""] for row in reader)


if __name__ == "__main__":
    if len(sys.argv) == 2:
        print(solve_goal(sys.argv[1]))
    else:
        solve_table(*sys.argv[1:])
