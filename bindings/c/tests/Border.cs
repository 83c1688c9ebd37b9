// What Levelsmith.cs adds to the C functions: UTF-8, cancellation tokens, and freeing.

using System;
using System.Runtime.InteropServices;
using System.Threading;

public static class Border
{
    const string Endless = "{\"game\": \"sokoban\", \"seed\": 1, \"count\": 100000000}";

    public static void Main()
    {
        Expect(Convert("Keller für 倉庫番 🙂"), "\"title\":\"Keller für 倉庫番 🙂\"");
        Expect(Levelsmith.Call("solve", null), "null pointer");
        Expect(Levelsmith.Call("generate", Endless, new CancellationTokenSource(100).Token), "\"interrupted\"");
        Expect(Levelsmith.Call("generate", Endless, new CancellationToken(true)), "\"interrupted\"");

        string title = new string('x', 100000);
        long before = BytesInUse();
        for (int round = 0; round < 200; round++) Expect(Convert(title), title);
        long grown = BytesInUse() - before;
        if (grown > 50 * title.Length) throw new Exception($"200 replies left {grown} bytes behind");
    }

    static string Convert(string title) =>
        Levelsmith.Call("convert", "{\"levels\": [{\"board\": \"#####|#@$.#|#####\", \"title\": \"" + title + "\"}]}");

    static void Expect(string reply, string part)
    {
        if (!reply.Contains(part)) throw new Exception($"{reply} lacks {part}");
    }

    // What glibc's malloc has handed out, from its heaps and from maps of their own.
    static long BytesInUse()
    {
        Usage usage = mallinfo2();
        return usage.uordblks + usage.hblkhd;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Usage { public long arena, ordblks, smblks, hblks, hblkhd, usmblks, fsmblks, uordblks, fordblks, keepcost; }

    [DllImport("libc")]
    static extern Usage mallinfo2();
}
