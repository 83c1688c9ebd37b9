using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

/// <summary>The levelsmith library, with JSON in and out. Copy this file into a project.</summary>
public static class Levelsmith
{
#if UNITY_IOS && !UNITY_EDITOR
    // There the static library is linked into the game itself.
    const string Library = "__Internal";
#else
    const string Library = "levelsmith_c";
#endif

    /// <summary>
    /// Does an operation and waits for its reply, which has an "error" if it failed. Any thread may call it.
    /// A cancellation throws nothing: the reply has what was done until then, or the error "interrupted".
    /// </summary>
    public static string Call(string operation, string json, CancellationToken cancellation = default(CancellationToken))
    {
        IntPtr cancel = levelsmith_cancel_new(), reply = IntPtr.Zero;
        try
        {
            // Disposing waits for a callback that is under way, so none can meet a freed switch.
            using (cancellation.Register(() => levelsmith_cancel(cancel)))
            {
                reply = levelsmith_call_cancellable(Utf8(operation), Utf8(json), cancel);
            }
            return Marshal.PtrToStringUTF8(reply);
        }
        finally
        {
            levelsmith_free(reply);
            levelsmith_cancel_free(cancel);
        }
    }

    // A string parameter would be marshalled in the system's code page on Windows.
    static byte[] Utf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

    // As a string, the reply would be freed by the runtime, with the wrong allocator.
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr levelsmith_call_cancellable(byte[] operation, byte[] json, IntPtr cancel);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void levelsmith_free(IntPtr reply);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr levelsmith_cancel_new();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void levelsmith_cancel(IntPtr cancel);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void levelsmith_cancel_free(IntPtr cancel);
}
