"""Workbooks for the benchmark, and LibreOffice's Goal Seek as a script would call it.

    workbooks.py make SHAPE FORMULAS FILE        B1 depends on A1 through that many formulas
    workbooks.py seek FILE CELL VALUE INPUT      prints the input that gives the cell that value
"""
import os
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def rows_of(shape: str, formulas: int) -> Iterator[list[str | int]]:
    last = formulas if shape == "chain" else formulas // 2
    yield [1, f"=A{last}" if shape == "chain" else f"=A1*SUM(C2:C{last})"]
    for row in range(2, last + 1):
        if shape == "chain":
            yield [f"=A{row - 1}+{row % 7}"]
        elif shape == "sales":
            yield [row % 97, f"=A{row}*$A$1", f"=IF(A{row}&gt;50,B{row}*0.9,B{row})"]
        else:
            key = 2 + row * 7919 % (last - 1)
            yield [row, f"=SUM(A$2:A{row})", f"=VLOOKUP({key},$A$2:$B${last},2,FALSE)"]


def make(shape: str, formulas: int, path: str) -> None:
    def cell(column: int, row: int, content: str | int) -> str:
        inside = f"<f>{content[1:]}</f>" if isinstance(content, str) else f"<v>{content}</v>"
        return f'<c r="{"ABC"[column]}{row}">{inside}</c>'

    def link(kind: str, target: str) -> str:
        attributes = f'Id="a" Type="{RELATIONSHIPS}/{kind}" Target="{target}"'
        return f"<Relationships><Relationship {attributes}/></Relationships>"

    rows = "".join(f"<row>{''.join(cell(column, row, content) for column, content in enumerate(cells))}</row>"
                   for row, cells in enumerate(rows_of(shape, formulas), 1))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", link("officeDocument", "book.xml"))
        archive.writestr("_rels/book.xml.rels", link("worksheet", "sheet.xml"))
        archive.writestr("book.xml", '<workbook><sheets><sheet name="S" id="a"/></sheets></workbook>')
        archive.writestr("sheet.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")


def seek(path: str, cell: str, value: str, unknown: str) -> None:
    import uno  # type: ignore

    pipe = f"pipe,name=sagui{os.getpid()};urp;"
    profile = Path("libreoffice").resolve().as_uri()
    office = subprocess.Popen(["soffice", "--headless", "--norestore", f"-env:UserInstallation={profile}",
                               f"--accept={pipe}"])
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    while True:
        try:
            context = resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext")
            break
        except uno.getClass("com.sun.star.connection.NoConnectException"):
            if office.poll() is not None:
                raise
            time.sleep(0.005)
    desktop = context.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", context)
    hidden = uno.createUnoStruct("com.sun.star.beans.PropertyValue", Name="Hidden", Value=True)
    book = desktop.loadComponentFromURL(Path(path).resolve().as_uri(), "_blank", 0, (hidden,))
    cell_at, unknown_at = (book.Sheets[0].getCellRangeByName(name).CellAddress for name in (cell, unknown))
    print(book.seekGoal(cell_at, unknown_at, value).Result)
    book.close(True)
    desktop.terminate()
    office.wait()


if __name__ == "__main__":
    if sys.argv[1] == "make":
        make(sys.argv[2], int(sys.argv[3]), sys.argv[4])
    else:
        seek(*sys.argv[2:])
